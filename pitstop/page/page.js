// The server draws the whole page from its state. This sends it each action, and has Vue patch what changed.
const root = document.getElementById('page')
let sent = 0 // messages to the server
let last = null // the control that sent the latest
let typing = null // the control whose value is half made
let nextStop = null // what to bring into view once the latest action is drawn

function act(name, value, goesOn = false) {
  emitEvent('act', ++sent, name, value, goesOn)
}

function vnode(node) {
  if (node.nodeType != Node.ELEMENT_NODE) return node.textContent
  const attributes = Object.fromEntries([...node.attributes].map(({name, value}) => [`^${name}`, value]))
  return Vue.h(node.localName, {...attributes, key: node.id || undefined}, [...node.childNodes].map(vnode))
}

function draw(html, seen) {
  if (seen < sent) return // it would undo what the user has done since
  const parsed = Object.assign(document.createElement('template'), {innerHTML: html})
  Vue.render(vnode(parsed.content.firstElementChild), root)
  for (const control of root.querySelectorAll('[data-value]')) {
    const {value} = control.dataset
    if (control.type == 'checkbox') control.checked = value == 'True'
    else if (control.parentNode != typing?.parentNode && control.value != value) control.value = value
  }
  if (nextStop) goTo(nextStop)
  nextStop = null
}

function goTo(selector, block = 'nearest') {
  const element = root.querySelector(selector)
  element?.focus({preventScroll: true})
  element?.scrollIntoView({block})
}

function send(control) {
  const isGradual = control.type == 'range' || 'live' in control.dataset
  act(control.name, control.type == 'checkbox' ? control.checked : control.value, isGradual && control == last)
  last = control
  typing = null
}

root.addEventListener('input', ({target}) => {
  if ('live' in target.dataset) return send(target)
  typing = target
  if (target.type == 'range') target.nextElementSibling.value = target.value
})
root.addEventListener('change', ({target}) => {
  if (target.name && !('live' in target.dataset)) send(target)
  typing = null
})
root.addEventListener('focusout', () => { typing = null })
root.addEventListener('click', ({target}) => {
  const button = target.closest('button')
  if (!button) return
  // A browser opens its file dialog only on the user's own click, so the server is not asked.
  if (button.dataset.chooser) return runMethod(Number(button.dataset.chooser), 'pickFiles', [])
  if (!button.name) return goTo(button.dataset.then, 'start')
  nextStop = button.dataset.then
  send(button)
})
setInterval(() => root.querySelector('#run:checked') && root.querySelector('#forward').click(), 2500)

// Browsers refuse a flood of changes to the history, so all but the first of a run wait for a pause.
let waiting = null
let timer = null

function remember(address, isAStep) {
  clearTimeout(timer)
  if (isAStep) {
    if (waiting) history.replaceState(null, '', waiting)
    history.pushState(null, '', address)
  } else {
    timer = setTimeout(() => history.replaceState(null, '', address), 200)
  }
  waiting = isAStep ? null : address
}

addEventListener('popstate', () => {
  clearTimeout(timer)
  waiting = last = typing = null
  act('back', location.search)
})
