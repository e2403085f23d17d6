// The address is the only state: whatever changes the view changes it, and `show` draws from it.
const PAGE = 50;
const TYPING_PAUSE = 150;
const form = byId("filters");
const search = form.elements.search;
const loaded = loadCases().then(makeMenus);
// Where the reader was in each view, for when they come back.
const left = new Map();
let shownHash = null;
let latest = 0;
let listed = { filters: null };
let typing = null;

const currentView = () => new URLSearchParams(location.hash.slice(1));

function address(changes) {
  const view = currentView();
  for (const [name, value] of Object.entries(changes)) value ? view.set(name, value) : view.delete(name);
  return `#${view}`;
}

function filterBy(changes, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address({ page: null, ...changes }));
  show({ keepsPlace: true });
}

async function makeMenus() {
  for (const [name, { of }] of Object.entries(FILTERS).filter(([, filter]) => filter.of)) {
    const found = new Set();
    for (const row of rows) found.add(of(row));
    const values = name === "outcome" ? OUTCOMES : [...found].filter(Boolean);
    const menu = element("select", { name, onchange: () => filterBy({ [name]: menu.value }) }, new Option("any", ""));
    for (const value of values) menu.add(new Option(value, value));
    byId("menus").append(element("label", { hidden: values.length < 2 }, name, menu));
    await breathe();
  }
}

function showFilters(view) {
  const chips = [];
  for (const [name, { says }] of Object.entries(FILTERS)) {
    const value = view.get(name) ?? "";
    const menu = form.elements[name];
    if (menu) menu.value = value;
    // A value that no menu has still shows, or the list would be filtered by something unseen.
    if (value && menu?.value !== value) {
      const text = `${says ?? name} ${value}`;
      chips.push(element("button", { type: "button", ariaLabel: `Remove the filter: ${text}`, onclick() {
        filterBy({ [name]: null });
        search.focus();
      } }, `${text} ×`));
    }
  }
  byId("chips").replaceChildren(...chips);
  if (typing === null) search.value = view.get("search") ?? "";
}

function setLink(id, href) {
  Object.assign(byId(id), { hidden: !href, href: href || "#" });
}

function showList(view, { found, words, isTest }) {
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(Math.max(parseInt(view.get("page")) || 1, 1), pages);
  const total = `${found.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")} results`;
  byId("count").textContent = isTest ? `${total}: the test with that id, whatever the filters` : total;
  if (listed.page !== page) {
    listed.page = page;
    const items = found.slice((page - 1) * PAGE, page * PAGE).map((row) => listItem(row, words, address({ case: keyOf(row) })));
    byId("list").replaceChildren(...items);
  }
  byId("page").textContent = pages > 1 ? `Page ${page} of ${pages.toLocaleString("en")}` : "";
  setLink("earlier", page > 1 && address({ page: page - 1 }));
  setLink("later", page < pages && address({ page: page + 1 }));
}

function showCase(key, { found, words }) {
  const [row] = rowsOfTest(key);
  const missing = () => [element("h2", { tabIndex: -1 }, `This report has no case ${key}`)];
  byId("one").replaceChildren(...(row ? caseView(row, words) : missing()));
  const at = found.indexOf(row);
  const step = (to) => at >= 0 && found[to] && address({ case: keyOf(found[to]), page: to >= PAGE && Math.floor(to / PAGE) + 1 });
  setLink("to-list", address({ case: null }));
  setLink("previous", step(at - 1));
  setLink("next", step(at + 1));
}

function reveal(name) {
  for (const id of ["overview", "cases", "case"]) byId(id).hidden = id !== name;
  byId("nav-overview").ariaCurrent = name === "overview" ? "page" : null;
  byId("nav-cases").ariaCurrent = name === "overview" ? null : "page";
}

async function show({ keepsPlace = false } = {}) {
  const view = currentView();
  const turn = ++latest;
  const name = view.get("case") ? "case" : view.get("view") === "cases" ? "cases" : "overview";
  if (shownHash !== null) left.set(shownHash, { focus: document.activeElement, top: scrollY });
  const isFirst = shownHash === null;
  shownHash = location.hash;
  if (name !== "overview") {
    byId("main").ariaBusy = "true";
    if (!form.elements.rule) reveal("cases");
    await loaded;
    const filters = address({ case: null, page: null });
    const result = filters === listed.filters ? listed : { filters, ...(await matching(view)) };
    if (turn !== latest) return;
    listed = result;
    showFilters(view);
    name === "case" ? showCase(view.get("case"), listed) : showList(view, listed);
  }
  reveal(name);
  byId("main").ariaBusy = "false";
  const fold = [...document.querySelectorAll("details[data-name]")].find((each) => each.dataset.name === view.get("table"));
  if (fold) fold.open = true;
  const place = left.get(shownHash);
  if (keepsPlace) return;
  if (place && byId(name).contains(place.focus) && place.focus.checkVisibility()) {
    scrollTo(0, place.top);
    place.focus.focus({ preventScroll: true });
  } else if (fold) {
    fold.scrollIntoView();
    fold.firstElementChild.focus();
  } else if (!isFirst) {
    scrollTo(0, 0);
    byId(name).querySelector("h2").focus({ preventScroll: true });
  }
}

function searchNow() {
  clearTimeout(typing);
  typing = null;
  // One step in the history for a search, and not one for each letter.
  filterBy({ search: search.value }, { replace: currentView().has("search") && search.value !== "" });
}

search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(searchNow, TYPING_PAUSE);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  searchNow();
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("thead button")) sortBy(target.parentElement);
  const fold = target.matches("details[data-name] > summary") && target.parentElement;
  if (fold) {
    history.replaceState(null, "", address({ table: fold.open ? null : fold.dataset.name }));
    shownHash = location.hash;
  }
});
history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  clearTimeout(typing);
  typing = null;
  show();
});
loaded.catch((error) => {
  byId("count").textContent = `The cases couldn't be read (${error.message}). They are also in cases.jsonl.`;
});
show();
