/** What we use of morphdom. `scripts/bundle_javascript.py` installs it, and adds its licence. */
declare module "morphdom" {
  interface Options {
    childrenOnly: boolean
    onBeforeElUpdated(old: Element, wanted: Element): boolean
  }
  export default function (old: Element, wanted: Element, options: Options): void
}
