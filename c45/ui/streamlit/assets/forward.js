// Our components are just this, so that the code of main.js is not sent with every click.

/** @param {Carrier<[never]>} mount */
export default async function (mount) {
  if (!globalThis.c45)
    await new Promise((done) => addEventListener("c45-ready", done, { once: true }))
  return globalThis.c45?.[mount.name]({ ...mount, data: mount.data[0] })
}
