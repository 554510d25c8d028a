// Starts `main.js`, which is compressed to leave more of the page to the library.

new Response(unpacked(byId("main").textContent ?? "")).text().then((code) => {
  document.body.append(element("script", "", code));
});
