// One record: the picture of its chain, what it still needs, its links and its findings.

const SIBLINGS = 8;
// Past so many boxes, a branch waits to be opened.
const BOXES = 70;

function box(record, current) {
  const state = record.state ? marked(record.state) : (record.fault ?? record.status);
  return element(
    "a",
    { class: `box ${record.state ?? record.tone ?? ""}`, href: address(record), title: record.title, "aria-current": current },
    element("span", { class: "id" }, record.name),
    element("span", {}, record.title),
    element("small", {}, [record.state ? null : record.kind, state].filter(Boolean).join(" · ")),
  );
}

// Below a criterion, only the proof of that criterion belongs.
function lower(record, criterion) {
  const belongs = (other) => other.role !== "proof" || criterion.proof?.includes(other.index);
  return at(record.below).filter((other) => !criterion || belongs(other));
}

function branches(nodes, upward, criterion, path, budget) {
  const next = (record) => (upward ? (record.above ?? []) : lower(record, criterion));
  // Going up, records that lead to the same place share a branch.
  const groups = new Map();
  for (const record of nodes.filter((record) => !path.includes(record))) {
    const leadsTo = upward && next(record).map((other) => other.index).join();
    const key = leadsTo || record;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(record);
  }
  budget.left -= Math.min(groups.size, SIBLINGS);
  const branch = (group) => {
    const [first] = group;
    const further = (allowed) =>
      branches(next(first), upward, first.role === "criterion" ? first : criterion, [...path, first], allowed);
    const click = () => {
      const opened = further({ left: BOXES });
      closed.replaceWith(opened ?? "");
      opened?.querySelector("a").focus();
    };
    const label = `Show ${next(first).length} ${upward ? "above" : "below"} ${first.name}`;
    const button = element("button", { type: "button", click, "aria-label": label }, `+${number(next(first).length)}`);
    const closed = element("ul", {}, element("li", {}, button));
    const boxes = element("div", { class: "boxes" }, gradually(group, SIBLINGS, (record) => box(record)));
    return element("li", {}, boxes, next(first).length > 0 && (budget.left > 0 ? further(budget) : closed));
  };
  const items = gradually([...groups.values()], SIBLINGS, branch, (button) => element("li", {}, button));
  return groups.size ? element("ul", {}, items) : null;
}

function chainView(record) {
  const criterion = record.role === "criterion" ? record : null;
  const context = record.context ? at(record.context) : (record.above ?? []);
  const up = branches(context, true, null, [record], { left: BOXES });
  const down = branches(lower(record, criterion), false, criterion, [record], { left: BOXES });
  if (!up && !down) return null;
  up?.classList.add("up");
  up?.setAttribute("aria-label", `Above ${record.name}`);
  down?.setAttribute("aria-label", `Below ${record.name}`);
  const own = element("div", { class: "boxes" }, box(record, "true"));
  const picture = element("div", { class: up ? "chain" : "chain down-only" }, up, own, down);
  return card("Chain", element("div", { class: "scroll" }, picture));
}

function facts(pairs) {
  const entries = pairs.map(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]);
  return element("dl", { class: "facts" }, entries);
}

function linksView(record) {
  const other = (end) => (records[end] ? link(records[end]) : element("span", {}, `${end} (not found) `));
  const pairs = Object.entries(record.links ?? {}).map(([label, ends]) => [label, gradually(ends, 30, other)]);
  return pairs.length > 0 && card("Links", facts(pairs));
}

function criteriaView(record) {
  const line = (criterion) =>
    element("li", { class: "criterion" }, badge(criterion.state), element("p", {}, link(criterion), " ", criterion.title));
  const criteria = at(record.criteria).filter((criterion) => criterion.state);
  return criteria.length > 0 && card("Criteria", element("ul", { class: "lines" }, gradually(criteria, 20, line)));
}

function proofView(record) {
  const line = (proof) => element("li", { class: "spread" }, element("span", {}, link(proof), " ", proof.title), soft(proof.status));
  return record.proof && card("All its proof", element("ul", { class: "lines" }, gradually(at(record.proof), 20, line)));
}

function recordView(record) {
  const findings = data.findings.filter((finding) => finding.record === record.index);
  const needs = record.needs?.map((need) => element("li", {}, prose(need)));
  const about = (record.facts ?? []).map(([term, value]) => [term, prose(value)]);
  if (needs) about.push(["Still needs", element("ul", { class: "bullets" }, needs)]);
  const standing = record.state ? badge(record.state) : record.status && element("b", {}, record.status);
  const subtitle = element("p", { class: "subtitle" }, soft(record.kind), standing, element("code", {}, record.path));
  const title = element("h2", { class: "title" }, element("span", { class: "id" }, record.name), record.title);
  return [
    element("section", { class: "card" }, title, subtitle, about.length > 0 && facts(about)),
    chainView(record),
    findings.length > 0 && card("Findings", element("div", {}, gradually(findings, 20, findingView))),
    element("div", { class: "columns" }, criteriaView(record), proofView(record), linksView(record)),
  ].filter(Boolean);
}
