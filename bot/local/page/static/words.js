// The page's own words, and the language that the bot is told the user has.

export const languages = await (await fetch("/languages")).json();

const byTag = (tag) => languages.find(({ tags }) => tags.includes(tag?.toLowerCase()));

function firstLanguage() {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return ([localStorage.getItem("language"), ...wanted].map(byTag).find(Boolean) ?? languages[0]).code;
}

export let language = firstLanguage();

export function chooseLanguage(code) {
  language = code;
  localStorage.setItem("language", code);
}

export function word(key) {
  return languages.find(({ code }) => code === language).words[key];
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = word(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.dataset.label));
  }
}
