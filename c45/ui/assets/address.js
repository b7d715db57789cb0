// Keeps the address bar in step with the view, without adding to the browser's history.
export default function ({ data }) {
  history.replaceState(history.state, "", `${location.pathname}?${data.query}`)
}
