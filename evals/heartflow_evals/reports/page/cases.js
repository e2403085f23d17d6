// The case browser. Text from cases and models only ever goes into textContent.
"use strict";

const FIELDS = [
  "dataset", "group", "id", "mode", "outcome", "answered_by",
  "question", "choices", "answer", "expected", "reason", "proof", "reply",
];
const AT = Object.fromEntries(FIELDS.map((name, index) => [name, index]));
const PAGE = 50;

const { texts, rows } = JSON.parse(document.getElementById("data").textContent);
const [form, list, count, more] = ["filters", "list", "count", "more"].map((id) => document.getElementById(id));
const selects = [...form.querySelectorAll("select")];
let lowered = null;
let matches = [];

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function caseElement(row) {
  const field = (name) => texts[row[AT[name]]];
  const summary = element("summary", "");
  summary.append(
    element("span", field("outcome"), `badge ${field("outcome")}`),
    element("b", field("id")),
    element("span", `${field("dataset")} · ${field("mode")}`, "quiet"),
    element("span", field("question").slice(0, 200), "preview"),
  );
  const body = element("dl", "");
  for (const name of FIELDS.slice(AT.answered_by).filter(field)) {
    body.append(element("dt", name.replace("_", " ")), element("dd", field(name)));
  }
  const details = element("details", "");
  details.append(summary, body);
  return details;
}

function showMore() {
  const shown = list.childElementCount;
  list.append(...matches.slice(shown, shown + PAGE).map(caseElement));
  more.hidden = list.childElementCount >= matches.length;
}

function filter() {
  const chosen = selects.filter((select) => select.value).map((select) => [AT[select.name], select.value]);
  matches = rows.filter((row) => chosen.every(([at, value]) => texts[row[at]] === value));
  const sought = form.elements.search.value.trim().toLowerCase();
  if (sought) {
    lowered ??= texts.map((text) => text.toLowerCase());
    const found = lowered.map((text) => text.includes(sought));
    matches = matches.filter((row) => row.some((index) => found[index]));
  }
  count.textContent = `${matches.length} of ${rows.length} results`;
  list.replaceChildren();
  showMore();
}

for (const select of selects) {
  for (const index of new Set(rows.map((row) => row[AT[select.name]]))) {
    if (index) select.add(new Option(texts[index], texts[index]));
  }
}
for (const button of document.querySelectorAll(".chart button")) {
  button.addEventListener("click", () => {
    form.reset();
    form.elements.dataset.value = button.dataset.dataset;
    form.elements.group.value = button.dataset.group;
    filter();
    document.getElementById("cases").scrollIntoView();
  });
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", showMore);
filter();
