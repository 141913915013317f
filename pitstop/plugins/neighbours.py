"""Lets a plug-in import the files beside it, as they are now, whatever was imported before."""

import importlib
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

_RESERVED = {"__main__", "__mp_main__", "pitstop", "reports", "simulator", "strategies"}
_RESERVED |= sys.stdlib_module_names
_INSTALLED = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
_INSTALLED += tuple(str(Path(each).resolve()) for each in _INSTALLED)  # Homebrew has them behind links


@contextmanager
def beside(folder: Path) -> Iterator[None]:
    """Meanwhile, imports find the files in `folder`. They are then forgotten, so no other gets them."""
    finder, before = _Finder(folder), dict(sys.modules)
    hidden = _outdated(folder)
    for name in hidden:
        del sys.modules[name]
    sys.meta_path.insert(0, finder)
    sys.path.append(str(folder))  # for folders with no __init__.py
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        sys.path.reverse()
        sys.path.remove(str(folder))
        sys.path.reverse()
        for name in sys.modules.keys() - before.keys():
            package = _package(name)
            is_neighbour = (folder / f"{package}.py").is_file() or (folder / package).is_dir()
            if package in hidden or (is_neighbour and package not in before):
                del sys.modules[name]
        sys.modules.update({name: before[name] for name in hidden})


def _package(name: str) -> str:
    return name.partition(".")[0]


def _has(folder: Path, package: str) -> bool:
    return (folder / f"{package}.py").is_file() or (folder / package / "__init__.py").is_file()


def _outdated(folder: Path) -> list[str]:
    """The user's imported modules: all, if one may not be what the plug-in means, since it may be in any."""
    files = {}
    for name, module in list(sys.modules.items()):
        file = str(vars(module).get("__file__")) if isinstance(module, ModuleType) else ""
        if file.endswith(".py") and not file.startswith(_INSTALLED) and _package(name) not in _RESERVED:
            files[name] = Path(file).resolve()
    if any(_was_edited(file) or _is_namesake(name, file, folder) for name, file in files.items()):
        packages = set(map(_package, files))  # a folder with no __init__.py holds on to its modules too
        return [name for name in list(sys.modules) if _package(name) in packages]
    return []  # so what a script has set on a module still counts


def _is_namesake(name: str, file: Path, folder: Path) -> bool:
    own = (folder / f"{name}.py", folder / name / "__init__.py")
    return _has(folder, name) and file not in (each.resolve() for each in own)


def _was_edited(file: Path) -> bool:
    """Since this process began, give or take the second by which systems round that."""
    import psutil

    try:
        return max(file.stat().st_mtime, file.stat().st_ctime) > psutil.Process().create_time() - 1
    except OSError:
        return False


class _Finder:
    """Finds the plug-in's neighbours before the user's other files, but after all that is installed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if _package(name) in _RESERVED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and spec.origin.startswith(_INSTALLED):
            return None
        if path is None and _has(self._folder, name):
            spec = PathFinder.find_spec(name, [str(self._folder)])
        if not spec or not isinstance(spec.loader, SourceFileLoader):
            return None
        spec.loader = _FromSource(name, spec.loader.path)
        return spec


class _FromSource(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Never from a .pyc, which misses an edit made within the same second."""
        return self.source_to_code(self.get_data(self.path), self.path)
