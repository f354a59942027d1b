// Reads a JSON list of flowcharts, and prints what Mermaid's own parser makes of each: null if it refuses.
import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";

globalThis.window = new JSDOM("").window;
globalThis.document = window.document;
const { default: mermaid } = await import("mermaid");
mermaid.initialize({ maxEdges: 10000 });

const read = [];
for (const text of JSON.parse(readFileSync(0, "utf8"))) {
  try {
    await mermaid.parse(text);
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
    read.push({
      nodes: [...db.getVertices().values()].map(({ id, text, type }) => ({ id, label: text, shape: type })),
      edges: db.getEdges().map(({ start, end, text, stroke, type }) => ({ start, end, label: text, stroke, type })),
      subgraphs: db.getSubGraphs().map(({ id, title, nodes }) => ({ id, title, nodes })),
    });
  } catch {
    read.push(null);
  }
}
console.log(JSON.stringify(read));
