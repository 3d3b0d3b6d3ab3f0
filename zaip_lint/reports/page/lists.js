// The three lists that can be filtered. Only a page of each is drawn, however long it is.

const PAGE = 100;
const MOST_IN_CELL = 4;

const words = (...named) => named.flat().filter(Boolean).map((record) => `${record.name} ${record.title ?? ""}`).join(" ");
const titled = (record) => record && [link(record), element("span", {}, record.title)];
const withStatus = (record) =>
  element("span", {}, link(record), " ", soft(record.tone === "pass" ? record.title : record.status));

function table(columns, items, heading = () => null) {
  const shown = columns.filter((column) => column.wanted ?? true);
  const row = (item, before) => {
    const title = heading(item, before);
    const cells = shown.map(({ label, cell }) => element("td", { "data-label": label }, cell(item)));
    const group = title ? [element("tr", { class: "group" }, element("th", { colspan: shown.length }, title))] : [];
    return [...group, element("tr", {}, cells)];
  };
  const wrap = (button) => element("tr", {}, element("td", { colspan: shown.length }, button));
  const headings = shown.map(({ label, width }) => element("th", { scope: "col", style: width && `width: ${width}` }, label));
  const body = element("tbody", {}, gradually(items, PAGE, row, wrap));
  return element("table", { class: "rows" }, element("thead", {}, element("tr", {}, headings)), body);
}

const matrixRows = data.matrix.map((row) => ({
  ...row,
  requirement: records[row.requirement],
  criterion: records[row.criterion],
  tasks: at(row.tasks),
  proof: at(row.proof),
}));

function requirementHeading(row, before) {
  const { requirement, area } = row;
  if (before && before.requirement === requirement && before.area === area) return null;
  const name = element("span", {}, requirement && [link(requirement), " ", requirement.title]);
  return element("div", { class: "spread" }, name, soft(area));
}

const MATRIX_COLUMNS = [
  { label: "Criterion", cell: (row) => titled(row.criterion) ?? soft("no criteria") },
  { label: "State", width: "130px", cell: (row) => badge(row.state) },
  {
    label: "Tasks",
    width: "20%",
    wanted: matrixRows.some((row) => row.tasks.length),
    cell: (row) => gradually(row.tasks, MOST_IN_CELL, withStatus),
  },
  {
    label: "Proof",
    width: "22%",
    wanted: matrixRows.some((row) => row.proof.length),
    cell: (row) => gradually(row.proof, MOST_IN_CELL, withStatus),
  },
];

const RECORD_COLUMNS = [
  { label: "ID", width: "20%", cell: link },
  { label: "Kind", width: "13%", cell: (record) => record.kind },
  { label: "Status", width: "120px", cell: (record) => (record.state ? badge(record.state) : record.status) },
  { label: "Title", cell: (record) => record.title },
  { label: "File", width: "28%", cell: (record) => soft(record.path) },
];

const LISTS = {
  matrix: {
    noun: "rows",
    items: matrixRows,
    text: (row) => `${row.area} ${words(row.requirement, row.criterion, row.tasks, row.proof)}`,
    draw: (rows) => table(MATRIX_COLUMNS, rows, requirementHeading),
  },
  findings: {
    noun: "findings",
    items: data.findings,
    text: (finding) => `${finding.rule} ${finding.message} ${finding.place.name}`,
    draw: (findings) => element("div", {}, gradually(findings, PAGE, findingView)),
  },
  records: {
    noun: "records",
    items: records,
    text: (record) => `${words(record)} ${record.status ?? ""} ${record.path}`,
    draw: (found) => table(RECORD_COLUMNS, found),
  },
};

// Each `select` of a list's form is named after the field that it filters by.
function prepareList(name, form) {
  for (const select of form.querySelectorAll("select")) {
    const counts = new Map();
    for (const item of LISTS[name].items) counts.set(item[select.name], (counts.get(item[select.name]) ?? 0) + 1);
    for (const value of [...counts.keys()].sort()) {
      select.append(element("option", { value }, `${value} (${number(counts.get(value))})`));
    }
  }
}

function drawList(name, section) {
  const { items, text, draw, noun } = LISTS[name];
  const { q, ...chosen } = Object.fromEntries(new FormData(section.querySelector("form")));
  const terms = q.toLowerCase().split(/\s+/).filter(Boolean);
  const fields = Object.entries(chosen).filter(([, value]) => value);
  const found = items.filter(
    (item) =>
      fields.every(([field, value]) => item[field] === value) &&
      terms.every((term) => (item.searched ??= text(item).toLowerCase()).includes(term)),
  );
  const status = items.length ? `${number(found.length)} of ${number(items.length)} ${noun}` : `No ${noun}.`;
  section.querySelector("[role=status]").textContent = status;
  section.querySelector(".results").replaceChildren(found.length ? draw(found) : "");
}
