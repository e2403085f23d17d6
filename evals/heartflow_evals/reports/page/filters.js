// An address -> its results. links.py writes the same names.
const NO_LABEL = "(no label)";
const OUTCOMES = ["correct", "not correct", "wrong", "abstained", "unparsed", "error", "answered", "unanswered"];
const SEARCHED_AT_ONCE = 5000;

const isAnswer = (row) => row.outcome === "wrong" || (row.outcome === "correct" && row.by !== null);
const isIn = (state, wanted) => !wanted || (wanted === "not correct" ? state !== "correct" : state === wanted);
const isLabelled = (row) => row.case.labels !== null && row.outcome !== "error";
const givenLabels = (row) => row.more.given ?? [];

function hasOutcome(row, wanted) {
  if (wanted === "answered") return isAnswer(row);
  return wanted === "unanswered" ? !isAnswer(row) : isIn(row.outcome, wanted);
}

function isLeftOver(labels, others, wanted) {
  const left = labels.filter((label) => !others.includes(label));
  return wanted === NO_LABEL ? !left.length : left.includes(wanted);
}

// Against another table of this run or, if none is named, against the baseline.
function changeTest(wanted, view) {
  const other = tables.find((table) => table.name === view.get("against"));
  return (row) => {
    const peer = other && rowsById(other).get(row.case.id);
    const before = other ? peer && [peer.outcome, peer.answer] : row.more.before;
    if (!before) return wanted === "added" && row.table.hasBaseline;
    const [outcome, answer, , isEdited, isWorse] = before;
    if (isEdited) return wanted === "edited";
    if (wanted === "worse") return isWorse;
    if (wanted === "flipped") return outcome !== row.outcome;
    if (outcome === "error" || row.outcome === "error") return false;
    if (wanted === "fixed") return outcome !== "correct" && row.outcome === "correct";
    if (wanted === "broken") return outcome === "correct" && row.outcome !== "correct";
    return wanted === "changed" ? answer !== row.answer : wanted === "compared";
  };
}

const partTest = (parts) => (name, view) => {
  const wanted = view.get("state");
  return (row) => row.more[parts]?.some(([own, state]) => own === name && isIn(state, wanted));
};

// Those with `of` have a menu. `says` words the others.
const FILTERS = {
  dataset: { of: (row) => row.table.dataset },
  mode: { of: (row) => row.table.mode },
  system: { of: (row) => row.table.system },
  group: { of: (row) => row.case.group },
  outcome: { of: (row) => row.outcome, test: (wanted) => (row) => hasOutcome(row, wanted) },
  tier: { of: (row) => row.tier },
  rule: { of: (row) => row.rule },
  by: { says: "answered by the", test: (who) => (row) => row.by === who },
  reached: { says: "reached the tier", test: (name) => (row) => row.attempts.some(([tier]) => tier === name) },
  reason: {
    says: "reason:",
    // It is a reason's first line, or the first 100 characters of a longer one.
    test: (start) => (row) => {
      const reason = texts[row.reason];
      return reason.startsWith(start) && ([...start].length >= 100 || (reason[start.length] ?? "\n") === "\n");
    },
  },
  tag: { says: "tagged", test: (tag) => (row) => row.case.tags.includes(tag) },
  label: { says: "expects", test: (label) => (row) => isLabelled(row) && row.case.labels.includes(label) },
  given: { says: "was given", test: (label) => (row) => isLabelled(row) && givenLabels(row).includes(label) },
  missed: { says: "missed", test: (label) => (row) => isLabelled(row) && isLeftOver(row.case.labels, givenLabels(row), label) },
  instead: { says: "taken for", test: (label) => (row) => isLabelled(row) && isLeftOver(givenLabels(row), row.case.labels, label) },
  check: { says: "check", test: partTest("checks") },
  field: { says: "field", test: (...given) => { const test = partTest("fields")(...given); return (row) => row.outcome !== "error" && test(row); } },
  state: { says: "which is", test: () => () => true },
  score: { says: "scored for", test: (name) => (row) => Object.hasOwn(row.more.scores ?? NO_MORE, name) },
  change: { says: "change:", test: changeTest },
  against: { says: "against", test: () => () => true },
};

// Full-width and plain characters, and both letter cases, become the same. It works a character at a time too.
const fold = (text) => text.normalize("NFKD").toLowerCase().replaceAll("ς", "σ");
const wordsOf = (search) => [...new Set(fold(search).split(/\s+/).filter(Boolean))];
const folded = [];

// What is searched, by the name under which a match is shown.
function searchedTexts(row) {
  const { id, input, choices, accepted } = row.case;
  return [
    ["id", id], ["input", input], ["answer", row.answer], ["reason", row.reason], ["proof", row.proof], ["reply", row.reply],
    ...accepted.map((text) => ["expected", text]), ...choices.map((text) => ["choice", text]),
  ];
}

async function textsWith(word) {
  const found = new Uint8Array(texts.length);
  for (let at = 0; at < texts.length; at++) {
    found[at] = (folded[at] ??= fold(texts[at])).includes(word);
    if (at % SEARCHED_AT_ONCE === SEARCHED_AT_ONCE - 1) await breathe();
  }
  return found;
}

// A test's id from a log, with whatever stands around it, or the key between its brackets.
function rowsOfTest(search) {
  const key = search.match(/test_case\[([^\]]*)\]/)?.[1] ?? search.trim();
  if (!key.includes("/")) return [];
  return rows.filter((row) => key.startsWith(row.case.keyStart) && key === keyOf(row));
}

async function matching(view) {
  const search = view.get("search") ?? "";
  let found = rowsOfTest(search);
  if (found.length) return { found, words: [], isTest: true };
  found = rows;
  for (const [name, { of, test }] of Object.entries(FILTERS)) {
    const wanted = view.get(name);
    if (wanted) found = found.filter(test ? test(wanted, view) : (row) => of(row) === wanted);
  }
  const words = wordsOf(search);
  for (const word of words) {
    const has = await textsWith(word);
    const holds = (text) => has[text];
    found = found.filter(({ case: own, answer, reason, proof, reply }) =>
      has[own.id] || has[own.input] || has[answer] || has[reason] || has[proof] || has[reply] ||
      own.accepted.some(holds) || own.choices.some(holds));
  }
  return { found, words };
}
