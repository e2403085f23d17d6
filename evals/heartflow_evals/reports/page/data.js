// The results, as packing.py wrote them. Texts are numbers into `texts`, where 0 is no text.
const byId = (id) => document.getElementById(id);
const tables = JSON.parse(byId("facts").textContent);
const texts = [""];
const cases = [];
const rows = [];
const NO_MORE = {};

// Lets the browser paint and take input. Unlike a timer, it isn't slowed in a background tab.
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

async function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function loadCases() {
  for (const element of document.querySelectorAll("script.part")) {
    const [newTexts, newCases, newRows] = await unpack(element.textContent);
    element.remove();
    for (const text of newTexts) texts.push(text);
    for (const [id, group, input, choices, accepted, keyStart, abstain, tags, labels, xfail] of newCases) {
      cases.push({ id, group, input, choices, accepted, keyStart, abstain, tags, labels, xfail, rows: [] });
    }
    for (const [table, number, outcome, by, tier, rule, answer, reason, proof, reply, attempts, more] of newRows) {
      const row = {
        table: tables[table], case: cases[number], outcome, by, tier, rule,
        answer, reason, proof, reply, attempts, more: more || NO_MORE,
      };
      row.case.rows.push(row);
      rows.push(row);
    }
    await breathe();
  }
}

const keyOf = (row) => row.case.keyStart + row.table.keyEnd;

function rowsById(table) {
  table.byId ??= new Map(rows.filter((row) => row.table === table).map((row) => [row.case.id, row]));
  return table.byId;
}

function commandOf(row) {
  if (!row.table.rerun) return null;
  const [module, options] = row.table.rerun;
  const id = `${module}::test_case[${keyOf(row)}]`;
  return `pytest '${id.replaceAll("'", "'\\''")}' ${options}`;
}
