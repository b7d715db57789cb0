// The app's address: the page is its path, which Streamlit writes, and we write the query.

const EMBEDDING = ["embed", "embed_options"]
const CLOUD_FRAME = "/~/+" // Community Cloud has the app under this path, in a frame of an outer page

// From Back or Forward until Python has answered, or the visitor has chosen something else.
let isFollowingHistory = false

/**
 * @param {string[]} pages
 * @returns {AddressBar}
 */
export function addressBar(pages) {
  let lastPath = location.pathname

  function read() {
    const name = location.pathname.slice(rootPath(pages).length).replaceAll("/", "")
    return { page: name || pages[0], query: location.search.slice(1) }
  }

  addEventListener("popstate", () => {
    lastPath = location.pathname
    isFollowingHistory = true
  })
  const stopFollowing = () => {
    isFollowingHistory = false
  }
  addEventListener("click", stopFollowing, { capture: true })
  return {
    read,
    canShow: (page) => page === read().page,
    link: (_page, query) =>
      `${location.origin}${location.pathname.replace(CLOUD_FRAME, "")}?${query}`,
    write(_page, ours, isNewEntry) {
      stopFollowing()
      const path = location.pathname
      const query = new URLSearchParams(ours)
      for (const [key, value] of new URLSearchParams(location.search)) {
        if (EMBEDDING.includes(key)) query.append(key, value)
      }
      if (isNewEntry && path === lastPath) addHistoryEntry(`${path}?${query}`)
      else if (location.search !== `?${query}`) history.replaceState({}, "", `${path}?${query}`)
      lastPath = path
      tellOuterPage(ours)
    },
  }
}

/**
 * The path under which the server has the app, with no slash at its end.
 * @param {string[]} pages
 */
export function rootPath(pages) {
  return location.pathname.replace(new RegExp(`(/(${pages.join("|")}))?/?$`), "")
}

/**
 * Streamlit tells a page around its frame of each query that it writes. We send the same message.
 * @param {string} query
 */
function tellOuterPage(query) {
  if (parent === window) return
  const listeners = new URLSearchParams(query).has("data") ? "/" : "*" // no other site gets a table
  const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: `?${query}` }
  parent.postMessage(message, listeners)
}

/** @param {string | URL | null | undefined} url */
function addHistoryEntry(url) {
  History.prototype.pushState.call(history, {}, "", url)
}

// Before it changes page, Streamlit adds an entry for the old page without its query.
history.pushState = (_state, _unused, url) => {
  if (isFollowingHistory) return // a late run of the page that was left would rewrite the history
  if (new URL(url ?? "", location.href).pathname !== location.pathname) addHistoryEntry(url)
}
