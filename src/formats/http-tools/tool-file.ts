import * as z from 'zod/mini';
import { isRecord } from '../../shared/outside-schema';
import { messageOf } from '../../shared/text';
import { type HttpTool, httpTool } from '../../store/http-tool';
import { fromOpenApi, type Importable } from './openapi';

const FORMAT = 'tabclerk-http-tools';
const SIZE_LIMIT = 20_000_000;

/** Definitions only name their secrets, so there is none to leave out. */
export function exportTools(tools: HttpTool[]): string {
  return JSON.stringify({ format: FORMAT, version: 1, tools: tools.map(({ off: _, ...tool }) => tool) }, null, 2);
}

function fromExport({ version, tools }: Record<string, unknown>): Importable {
  if (Number(version) !== 1) throw new Error('A newer Tabclerk exported this file. Update Tabclerk to import it.');
  const { data, error } = z.safeParse(z.array(httpTool), tools);
  if (data) return { tools: data, skipped: [] };
  const [index, ...field] = error.issues[0]?.path ?? [];
  if (index === undefined) throw new Error('The file has no list of tools.');
  throw new Error(`Tool ${Number(index) + 1} in the file has a missing or wrong "${field.join('.')}".`);
}

async function parse(saved: string): Promise<unknown> {
  // Text copied from a chat or a wiki often comes in a Markdown fence.
  const text = saved.replace(/\r\n?/g, '\n').replace(/^\s*```\w*\n([\s\S]*)```\s*$/, '$1');
  try {
    // Large API descriptions are JSON, which the browser reads a hundred times faster than a YAML parser does.
    return /^\s*\{/.test(text) ? JSON.parse(text) : (await import('yaml')).parse(text, { merge: true });
  } catch (error) {
    throw new Error(`The file is not valid JSON or YAML: ${messageOf(error).replace(/:?\n[\s\S]*/, '')}`);
  }
}

/** The tools in an OpenAPI 3 document, or in a file that `exportTools` wrote. */
export async function readToolFile(file: Blob): Promise<Importable> {
  if (file.size > SIZE_LIMIT) throw new Error('The file is larger than 20 MB.');
  const { decode } = await import('../decode');
  const content = await parse(decode(await file.arrayBuffer()));
  const document = isRecord(content) ? content : {};
  if (document.format === FORMAT) return fromExport(document);
  if (document.swagger) throw new Error('This is Swagger 2. Convert it to OpenAPI 3 first.');
  if (!/^3(\.|$)/.test(String(document.openapi))) {
    throw new Error('This is neither an OpenAPI 3 document nor a file of tools exported from Tabclerk.');
  }
  const found = fromOpenApi(document);
  if (!found.tools.length && !found.skipped.length) throw new Error('The document has no operations under "paths".');
  return found;
}
