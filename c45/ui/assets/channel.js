// The one channel between the browser and Python. The other end, with the reasons, is `channel.py`.

/** @type {NumberedMessage[]} those that Python has yet to hear */
export let outbox = []
let lastNumber = 0
let post = () => {}

/** @param {() => void} carrier the host's way to bring the outbox to Python */
export function carryBy(carrier) {
  post = carrier
}

/**
 * @param {Message} message
 * @returns its number
 */
export function tell(message) {
  outbox.push({ ...message, number: ++lastNumber })
  post()
  return lastNumber
}

/** @param {Message["kind"]} kind */
export function isUnheard(kind) {
  return outbox.some((message) => message.kind === kind)
}

/** @param {number} heard the number of the last message that need not be sent again */
export function acknowledge(heard) {
  outbox = outbox.filter((message) => message.number > heard)
}
