"""One module for each study, whose `section` says its findings in words, and picks tables and charts."""
