// Hands a file to the browser's downloads.

/**
 * @param {string} name
 * @param {string} address
 */
export function saveFile(name, address) {
  const link = document.createElement("a")
  link.href = address
  link.download = name
  link.click()
}
