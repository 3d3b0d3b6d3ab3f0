// The address holds the view, the record and the filters, so that any of them can be shared.

const views = new Map([...document.querySelectorAll("[data-view]")].map((view) => [view.dataset.view, view]));
const pageTitle = document.title;

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function showRecord(key, view) {
  const record = byKey.get(key);
  const search = element("a", { href: `#records?${new URLSearchParams({ q: key })}` }, "Search the records");
  const missing = card("No such record", element("p", {}, `This report has no ${key}. `, search));
  view.replaceChildren(...(record ? recordView(record) : [missing]));
  document.title = `${record?.name ?? key} · ${pageTitle}`;
}

function route() {
  const [, wanted, rest] = /^#?(\w*)[/?]?(.*)$/s.exec(location.hash);
  const name = views.has(wanted) ? wanted : "overview";
  const view = views.get(name);
  document.title = pageTitle;
  for (const other of views.values()) other.hidden = other !== view;
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.hash === `#${name}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  if (name === "record") showRecord(decoded(rest), view);
  else if (name in LISTS) {
    const query = new URLSearchParams(rest);
    for (const field of view.querySelector("form").elements) field.value = query.get(field.name) ?? "";
    drawList(name, view);
  }
  return view;
}

for (const [name, view] of views) {
  const form = view.querySelector("form");
  if (!form) continue;
  prepareList(name, form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const query = `${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
    history.replaceState(null, "", `#${name}${query && "?"}${query}`);
    drawList(name, view);
  });
}

addEventListener("hashchange", () => {
  route().focus({ preventScroll: true });
  scrollTo(0, 0);
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  if (!document.querySelector("[data-view]:not([hidden]) input")) {
    history.pushState(null, "", "#records");
    route();
  }
  document.querySelector("[data-view]:not([hidden]) input").focus();
});

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("[data-view]:not([hidden])").focus();
});

document.getElementById("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
});

route();
