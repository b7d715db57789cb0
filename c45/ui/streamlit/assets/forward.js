// Every component but one is just this, so that the player's code is not sent with every step.

/** @param {Carrier<never>} mount */
export default async function (mount) {
  if (!globalThis.c45)
    await new Promise((done) => addEventListener("c45-ready", done, { once: true }))
  return globalThis.c45?.[mount.name](mount)
}
