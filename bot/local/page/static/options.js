// The panel behind ⋮: the player, the chat and the theme. Also marks the chats with unread messages.

import { go, inGroup, place } from "./place.js";
import { byId, element } from "./text.js";
import { word } from "./words.js";

const [panel, opener, darkTheme] = ["options", "open-options", "dark-theme"].map(byId);

export function showOptions({ bot, players, group }) {
  const { player } = place();
  const [own, groupKey] = [players[player - 1], `read group ${player}`];
  localStorage.setItem(inGroup() ? groupKey : `read ${player}`, (inGroup() ? group : own).newest);

  fillChoices(byId("players"), players.map((chat, index) => ({
    title: chat.title,
    change: { player: index + 1 },
    isCurrent: chat === own,
    unread: chat === own ? "" : unread(chat, `read ${index + 1}`),
  })));
  fillChoices(byId("chats"), [
    { title: bot.name, change: { chat: "private" }, isCurrent: !inGroup(), unread: unread(own, `read ${player}`) },
    { title: group.title, change: { chat: "group" }, isCurrent: inGroup(), unread: unread(group, groupKey) },
  ]);
  markUnread(opener, ["ringing", "silent"].find((kind) => panel.querySelector(`[data-unread="${kind}"]`)));
  byId("player").textContent = player > 1 || inGroup() ? own.title : "";
}

function unread({ newest, newestRinging }, key) {
  const read = Number(localStorage.getItem(key));
  if (newestRinging > read) return "ringing";
  return newest > read ? "silent" : "";
}

function markUnread(node, kind = "") {
  node.dataset.unread = kind;
  node.title = kind && word("unread");
}

// The buttons are kept, so that a message that arrives takes no click or focus from them.
function fillChoices(list, choices) {
  choices.forEach(({ title, change, isCurrent, unread }, index) => {
    const button = list.children[index] ?? list.appendChild(element("button", { type: "button" }, title));
    button.setAttribute("aria-pressed", isCurrent);
    markUnread(button, unread);
    button.onclick = () => {
      go(change);
      panel.hidePopover();
    };
  });
}

function showTheme() {
  const theme = localStorage.getItem("theme");
  document.documentElement.style.colorScheme = theme ?? "";
  darkTheme.checked = theme ? theme === "dark" : systemIsDark.matches;
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", showTheme);
darkTheme.addEventListener("change", () => {
  localStorage.setItem("theme", darkTheme.checked ? "dark" : "light");
  showTheme();
});
showTheme();
