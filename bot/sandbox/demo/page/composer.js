// The message field, the reply bar above it, and the command menu.

import { quote } from "./bubble.js";
import { byId, element } from "./dom.js";
import { me, menu, state } from "./state.js";
import { words } from "./words.js";

export function createComposer(actions) {
  const draft = byId("draft");
  const list = byId("menu");
  const menuButton = byId("show-menu");
  let replied = null;
  /** What the menu's commands must start with; null while it is closed. */
  let prefix = null;
  let highlighted = -1;
  let drawn = "";

  const offered = () => (prefix === null ? [] : menu().filter((it) => it.command.startsWith(prefix)));

  function render() {
    draft.placeholder = words.messageAs(me().name);
    const commands = offered();
    const json = JSON.stringify([commands, highlighted]);
    if (json === drawn) return;
    drawn = json;
    list.replaceChildren(...commands.map(option));
    list.hidden = commands.length === 0;
    menuButton.ariaExpanded = String(!list.hidden);
    list.children[highlighted]?.scrollIntoView({ block: "nearest" });
    draft.setAttribute("aria-activedescendant", list.children[highlighted]?.id ?? "");
  }

  function option({ command, description }, index) {
    const ariaSelected = String(index === highlighted);
    return element(
      "li",
      { id: `command-${command}`, role: "option", ariaSelected, onclick: () => choose(command) },
      element("strong", {}, `/${command}`),
      element("span", {}, description),
    );
  }

  function offer(newPrefix) {
    [prefix, highlighted] = [newPrefix, -1];
    render();
  }

  function choose(command) {
    send(state.inGroup ? `/${command}@${state.setting.bot.username}` : `/${command}`);
  }

  function send(text) {
    actions.say(text, replied?.id);
    draft.value = "";
    reset();
  }

  function replyTo(message) {
    replied = message;
    byId("replying").hidden = message === null;
    if (message === null) return;
    byId("replying-quote").replaceChildren(quote(message));
    draft.focus();
  }

  function reset() {
    replyTo(null);
    offer(null);
  }

  function openMenu() {
    offer(list.hidden ? "" : null);
    // On a phone, focus would raise the on-screen keyboard over the menu.
    if (matchMedia("(hover: hover)").matches) draft.focus();
  }

  draft.oninput = () => offer(/^\/\w*$/.test(draft.value) ? draft.value.slice(1).toLowerCase() : null);
  draft.onkeydown = (event) => {
    const count = offered().length;
    if (event.key === "Escape") reset();
    if (count === 0 || !["ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    const next = event.key === "ArrowDown" ? highlighted + 1 : Math.max(highlighted, 0) - 1;
    highlighted = (next + count) % count;
    render();
  };
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    const chosen = offered()[highlighted];
    if (chosen) choose(chosen.command);
    else if (draft.value.trim()) send(draft.value);
  };
  menuButton.onclick = openMenu;
  byId("cancel-reply").onclick = () => replyTo(null);
  byId("scroller").addEventListener("pointerdown", () => offer(null));

  return { render, replyTo, reset };
}
