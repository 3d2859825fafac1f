// The two ways in which a tap is answered: a toast that fades, or a pop-up that waits.

import { byId, element } from "./dom.js";

const TOAST_MILLISECONDS = 3500;

export function toast(text) {
  const node = element("p", {}, text);
  byId("toast").replaceChildren(node);
  setTimeout(() => node.remove(), TOAST_MILLISECONDS);
}

export function popUp(title, text) {
  clearToast();
  byId("popup-title").textContent = title;
  byId("popup-text").textContent = text;
  if (!byId("popup").open) byId("popup").showModal();
}

export function clearToast() {
  byId("toast").replaceChildren();
}
