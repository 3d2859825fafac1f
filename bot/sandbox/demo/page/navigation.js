// Who the visitor is and which chat is open: the row of people, the title and the tabs.

import { avatar, groupAvatar } from "./avatar.js";
import { byId, element } from "./dom.js";
import { me, state, unread } from "./state.js";
import { words } from "./words.js";

export function createNavigation(actions) {
  const people = byId("people");
  byId("group-tab").onclick = () => actions.go({ inGroup: true });
  byId("private-tab").onclick = () => actions.go({ inGroup: false });

  function choice(person, personIndex) {
    const onchange = () => actions.go({ personIndex });
    return element(
      "label",
      {},
      element("input", { type: "radio", name: "person", ariaLabel: person.name, onchange }),
      avatar(person.id),
      element("span", { className: "person-name" }, person.name),
      element("span", { className: "badge", ariaHidden: "true" }),
    );
  }

  function render() {
    const { setting, inGroup } = state;
    if (people.children.length === 0) people.append(...setting.people.map(choice));
    setting.people.forEach((person, index) => {
      const label = people.children[index];
      if (person === me() && !label.control.checked) label.scrollIntoView({ block: "nearest", inline: "nearest" });
      label.control.checked = person === me();
      showUnread(label, label.control, person.id);
    });
    showTab(byId("group-tab"), inGroup, setting.group.id);
    showTab(byId("private-tab"), !inGroup, me().id);
    showTitle();
  }

  return { render };
}

function showTitle() {
  const { bot, group, people } = state.setting;
  const title = state.inGroup ? group.title : bot.name;
  const subtitle = state.inGroup ? words.members(people.length + 1) : words.bot;
  byId("chat-subtitle").textContent = state.connected ? subtitle : words.connecting;
  if (byId("chat-title").textContent === title) return;
  byId("chat-title").textContent = title;
  byId("chat-avatar").replaceChildren(state.inGroup ? groupAvatar() : avatar(bot.id));
}

function showTab(tab, selected, chatId) {
  tab.ariaSelected = String(selected);
  showUnread(tab, tab, chatId);
}

/** The count is a description, so that a control's name stays the same as messages arrive. */
function showUnread(holder, control, chatId) {
  const count = unread(chatId);
  holder.querySelector(".badge").textContent = count || "";
  control.ariaDescription = count ? words.unread(count) : null;
}
