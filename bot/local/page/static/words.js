// The page's own words, and the language that the bot is told the user has.

const WORDS = {
  en: {
    attach: "Send a file",
    badFile: "That file is empty or larger than 20 MB.",
    commands: "Commands",
    connected: "bot",
    connecting: "connecting…",
    language: "Your language in Telegram",
    message: "Message",
    messages: "Messages",
    noAnswer: "The bot didn't answer.",
    notSent: "Not sent. Is “kabal try” still running?",
    photo: "Picture",
    send: "Send",
    start: "Start",
    today: "Today",
    typing: "typing…",
    you: "You",
  },
  nb: {
    attach: "Send en fil",
    badFile: "Filen er tom eller større enn 20 MB.",
    commands: "Kommandoer",
    connected: "bot",
    connecting: "kobler til …",
    language: "Språket ditt i Telegram",
    message: "Melding",
    messages: "Meldinger",
    noAnswer: "Boten svarte ikke.",
    notSent: "Ikke sendt. Kjører «kabal try» fortsatt?",
    photo: "Bilde",
    send: "Send",
    start: "Start",
    today: "I dag",
    typing: "skriver …",
    you: "Du",
  },
};

function firstLanguage() {
  const chosen = localStorage.getItem("language");
  if (Object.hasOwn(WORDS, chosen)) return chosen;
  return /^(nb|nn|no)\b/i.test(navigator.language) ? "nb" : "en";
}

export let language = firstLanguage();

export function chooseLanguage(code) {
  language = code;
  localStorage.setItem("language", code);
}

export function word(key) {
  return WORDS[language][key];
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
