// Small pieces of the page. Text from cases and models only ever becomes a text node.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), typeof properties === "string" ? { className: properties } : properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

const quiet = (...children) => element("span", "quiet", ...children);

// A baseline's misses are no failures, so they get no warning colour.
const badge = (state, table) => element("span", `badge ${table?.isReference ? "reference" : state}`, table?.isReference ? `baseline: ${state}` : state);

// Where the words are in the text, as sorted [start, end] pairs.
function places(text, words) {
  const plain = fold(text);
  const present = words.filter((word) => plain.includes(word));
  if (!present.length) return [];
  const starts = [];
  const ends = [];
  let at = 0;
  for (const character of text) {
    for (let left = character < "\x80" ? 1 : fold(character).length; left > 0; left--) {
      starts.push(at);
      ends.push(at + character.length);
    }
    at += character.length;
  }
  const found = [];
  for (const word of present) {
    for (let from = plain.indexOf(word); from >= 0 && found.length < 1000; from = plain.indexOf(word, from + word.length)) {
      found.push([starts[from], ends[from + word.length - 1]]);
    }
  }
  return found.sort((one, other) => one[0] - other[0]);
}

function highlighted(text, words) {
  const pieces = [];
  let done = 0;
  for (const [start, end] of places(text, words)) {
    if (end <= done) continue;
    pieces.push(text.slice(done, Math.max(start, done)), element("mark", "", text.slice(Math.max(start, done), end)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}

function excerpt(text, from, length) {
  const start = Math.max(0, from);
  return (start ? "…" : "") + text.slice(start, start + length) + (start + length < text.length ? "…" : "");
}

function expectedOf(own) {
  return own.abstain && !own.accepted.length ? "an abstention" : own.accepted.map((text) => texts[text]).join(" or ");
}

// A line of the list. Each word that was sought can be seen in it.
function listItem(row, words, href) {
  const shown = [texts[row.case.id], excerpt(texts[row.case.input], 0, 220), excerpt(expectedOf(row.case), 0, 80), excerpt(texts[row.answer], 0, 80)];
  const [id, input, expected, answer] = shown.map((text) => highlighted(text, words));
  const item = element("a", { href },
    element("span", "line", badge(row.outcome, row.table), element("b", "", id), quiet(`${row.table.dataset} · ${row.table.label}`)),
    element("span", "", input),
    quiet(shown[2] && "Expected ", expected, shown[2] && shown[3] && " · ", shown[3] && "Answered ", answer));
  for (const word of words) {
    if (shown.some((text) => fold(text).includes(word))) continue;
    const [name, number] = searchedTexts(row).find(([, text]) => folded[text].includes(word));
    shown.push(excerpt(texts[number], places(texts[number], [word])[0][0] - 50, 140 + word.length));
    item.append(quiet(`In the ${name}: `, highlighted(shown.at(-1), words)));
  }
  return element("li", "", item);
}

// Numbers sort as numbers, and what has none goes last either way.
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const body = heading.closest("table").tBodies[0];
  const keyed = [...body.rows].map((row) => {
    const text = row.cells[heading.cellIndex].textContent;
    return { row, text, number: parseFloat(text.split("→").at(-1).replace(/[,<]/g, "")) };
  });
  const isNumeric = keyed.every(({ text, number }) => !isNaN(number) || ["", "-", "unknown"].includes(text));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  keyed.sort((one, other) => isNumeric
    ? isNaN(one.number) - isNaN(other.number) || direction * (one.number - other.number) || 0
    : direction * compare(one.text, other.text));
  body.append(...keyed.map(({ row }) => row));
}
