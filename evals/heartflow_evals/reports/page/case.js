// One case: its input, and what each mode and tier made of it.
function letter(index) {
  return (index >= 26 ? letter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function terms(entries) {
  return element("dl", "", entries.filter(([, value]) => value?.length).flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}

const listOf = (items) => (items?.length ? [element("ul", "", items.map((item) => element("li", "", item)))] : null);

function lettered(own, text) {
  const at = own.choices.indexOf(text);
  return (at < 0 || texts[text].startsWith(`(${letter(at)})`) ? "" : `(${letter(at)}) `) + texts[text];
}

function attemptLine(row, [tier, outcome, answer, confidence, accepted, rule, reason, cost], isReached) {
  const threshold = row.table.tiers.find(([name]) => name === tier)?.[1];
  const facts = [
    rule && `rule ${rule}`,
    answer && confidence !== null && `confidence ${Number(confidence.toPrecision(6))}`,
    isReached && answer && !accepted && (threshold ? `passed on, as it needs ${threshold}` : "passed on"),
    !isReached && "not needed",
    cost && `cost ${Number(cost.toPrecision(3))}`,
    !answer && texts[reason],
  ];
  return [element("b", "", tier), " ", badge(outcome, row.table), " ", answer && excerpt(lettered(row.case, answer), 0, 200), " ", quiet(facts.filter(Boolean).join(" · "))];
}

function checkLine([name, state, reason, score, judge]) {
  const facts = [score > 0 && score < 1 && `score ${(score * 100).toFixed(1)}%`, judge && `judged by ${judge}`, texts[reason]];
  return [`${name} `, badge(state), " ", quiet(facts.filter(Boolean).join(" · "))];
}

function baselineLine(row) {
  if (!row.more.before) return row.table.hasBaseline ? "It didn't have this case." : null;
  const [outcome, answer, tier, isEdited, isWorse] = row.more.before;
  const facts = [tier && `tier ${tier}`, isEdited && "the case has been edited since"];
  return [badge(outcome, row.table), " ", lettered(row.case, answer), " ", quiet(facts.filter(Boolean).join(" · ")), isWorse && element("b", "", " It got worse.")];
}

function rerunBox(row) {
  const command = commandOf(row);
  const code = element("code", "", command ?? `test_case[${keyOf(row)}]`);
  if (!command) return element("p", "quiet rerun", "This run recorded no command. The test is ", code);
  const said = element("span", { className: "quiet", role: "status" });
  const shown = element("details", "", element("summary", "quiet", "The command"), code);
  async function onclick() {
    try {
      await navigator.clipboard.writeText(command);
      said.textContent = " Copied.";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      shown.open = true;
      getSelection().selectAllChildren(code);
      said.textContent = " Selected: press Ctrl+C.";
    }
  }
  return element("div", "rerun", element("button", { type: "button", onclick }, "Copy the command to rerun it"), said, shown);
}

function resultCard(row, words, isChosen) {
  const marked = (text) => (text ? highlighted(texts[text], words) : null);
  const { checks, fields, scores = {}, unreached = [] } = row.more;
  const isOnlyTheAnswer = checks?.length === 1 && checks[0][0] === "answer" && !checks[0][2];
  const attempts = [...row.attempts.map((each) => attemptLine(row, each, true)), ...unreached.map((each) => attemptLine(row, each, false))];
  return element("article", isChosen ? "card chosen" : "card",
    element("h3", "line", row.table.label, badge(row.outcome, row.table)),
    terms([
      ["Answer", row.answer ? highlighted(lettered(row.case, row.answer), words) : "None"],
      ["The baseline said", baselineLine(row)],
      ["Tiers", attempts.length ? listOf(attempts) : [row.tier, row.rule].filter(Boolean).join(", rule ")],
      ["Reason", marked(row.reason)],
      ["Checks", isOnlyTheAnswer ? null : listOf(checks?.map(checkLine))],
      ["Fields", listOf(fields?.map(([name, state]) => [`${name} `, badge(state)]))],
      ["Scores", listOf(Object.entries(scores).map(([name, score]) => `${name} ${(score * 100).toFixed(1)}%`))],
      ["Proof", marked(row.proof)],
      ["Reply", row.reply === row.answer ? null : marked(row.reply)],
    ]),
    rerunBox(row));
}

function caseView(row, words) {
  const own = row.case;
  const choices = own.choices.map((text, at) => [`(${letter(at)}) `, ...highlighted(texts[text], words), own.accepted.includes(text) && element("b", "", " ← expected")]);
  const isListed = own.choices.every((text, at) => texts[own.input].includes(`(${letter(at)}) ${texts[text]}`));
  const expected = own.accepted.length ? own.accepted.map((text) => lettered(own, text)).join(" or ") : expectedOf(own);
  return [
    element("h2", { tabIndex: -1 }, highlighted(texts[own.id], words)),
    element("p", "quiet", [row.table.dataset, `group ${own.group}`, ...own.tags.map((tag) => `tag ${tag}`), own.xfail && `known to fail: ${own.xfail}`].filter(Boolean).join(" · ")),
    terms([["Input", highlighted(texts[own.input], words)], ["Choices", isListed ? null : listOf(choices)], ["Expected", expected && highlighted(expected, words)]]),
    element("div", "cards", own.rows.map((each) => resultCard(each, words, each === row))),
  ];
}
