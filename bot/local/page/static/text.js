// Text and its entities as DOM nodes. Nothing is ever parsed as HTML.

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

const SUITS = { "♠": "spade", "♣": "club", "♥": "heart", "♦": "diamond" };

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function withScheme(url) {
  return url.startsWith("t.me/") ? `https://${url}` : url;
}

export function link(url) {
  const node = element("a", { target: "_blank", rel: "noopener noreferrer" });
  if (/^(https?|tg):\/\//i.test(withScheme(url))) node.href = withScheme(url);
  return node;
}

// Telegram's apps draw these suits as pictures, whichever variation selector follows them.
export function plainText(text) {
  return text
    .split(/(\w{0,2}[♠♣♥♦][\uFE0E\uFE0F]?)/)
    .map((part, index) => (index % 2 ? card(part) : part))
    .filter(Boolean);
}

function card(text) {
  const [, rank, suit] = /(\w*)(.+)/.exec(text);
  const picture = element("span", { className: `suit ${SUITS[suit[0]]}` }, suit);
  return element("span", { className: "card" }, rank, picture);
}

// Entities come sorted, outer before inner. They count UTF-16 units, as JavaScript's strings do.
export function markedText(text, entities) {
  const waiting = [...entities];

  function stretch(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      const node = wrapper(entity, text.slice(entity.offset, stop));
      node.append(...stretch(entity.offset, stop));
      nodes.push(...plainText(text.slice(start, entity.offset)), node);
      start = stop;
    }
    return [...nodes, ...plainText(text.slice(start, end))];
  }

  return stretch(0, text.length);
}

function wrapper(entity, content) {
  switch (entity.type) {
    case "bot_command":
      return element("a", { href: "#", className: "command" });
    case "url":
      return link(content);
    case "text_link":
      return link(entity.url);
    case "code":
    case "pre":
      return element(entity.type, { className: "copyable", tabIndex: 0 });
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}
