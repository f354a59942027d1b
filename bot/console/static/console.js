// Conveniences only: every page works without this file.

document.addEventListener("click", (event) => {
  const menu = event.target.closest(".menu");
  if (menu) menu.setAttribute("aria-expanded", menu.getAttribute("aria-expanded") !== "true");

  const zoom = event.target.closest("[data-zoom]");
  if (zoom) {
    const frame = zoom.closest(".card").querySelector(".drawing");
    const drawing = frame.querySelector("svg");
    const before = drawing.getBoundingClientRect().width;
    const width = zoom.dataset.zoom === "fit" ? frame.clientWidth : before * Number(zoom.dataset.zoom);
    const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    drawing.style.width = `${width}px`;
    frame.scrollTo(middle[0] * width / before - frame.clientWidth / 2, middle[1] * width / before - frame.clientHeight / 2);
  }
});

// A list that decides what the rest of its form shows presses the button that it names.
document.addEventListener("change", (event) => {
  document.getElementById(event.target.dataset.presses)?.click();
});

// A page that answers a form takes an ordinary address, so that Back and Reload send nothing again.
if (document.body.dataset.address) {
  history.replaceState(null, "", location.origin + document.body.dataset.address + location.hash);
}

// With a touch screen, the keyboard would cover the answer.
if (matchMedia("(pointer: fine)").matches) {
  addEventListener("load", () => document.querySelector("[data-ready]")?.focus({ preventScroll: true }));
}
