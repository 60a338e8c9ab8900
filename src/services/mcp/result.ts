import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import { ToolError, type ToolOutput } from '../../agent/tool';
import { clip } from '../../shared/text';
import { redact } from '../http/redact';
import { replyCard } from '../output/reply-card';

const SHOWN_IMAGE = /^image\/(png|jpeg|gif|webp)$/;

function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `${block.name}: ${block.uri}`;
  if (block.type !== 'resource') return `[${block.mimeType}: not passed on]`;
  const { resource } = block;
  return 'text' in resource ? `${resource.uri}\n${resource.text}` : `[the file ${resource.uri}: not passed on]`;
}

/** Only text reaches the model: one image that the API rejects would break the chat for good. */
export function outputOf(title: string, reply: CallToolResult, secrets: string[]): ToolOutput {
  const { content = [], structuredContent, isError } = reply;
  const parts = content.map(textOf);
  const data = structuredContent === undefined ? undefined : JSON.stringify(structuredContent);
  // Servers often repeat their structured result as text.
  if (data && !parts.some((part) => part.replace(/\s/g, '') === data.replace(/\s/g, ''))) parts.push(data);
  const text = redact(parts.join('\n'), secrets).toWellFormed().trim();
  if (isError) throw new ToolError(clip(text, 4000) || `${title} failed, and gave no reason.`);

  const result = text || 'Done. The tool returned nothing.';
  const image = content.find((block) => block.type === 'image' && SHOWN_IMAGE.test(block.mimeType));
  if (image?.type !== 'image') return { result, card: replyCard(title, result) };
  const dataUrl = `data:${image.mimeType};base64,${image.data}`;
  return { result, card: { type: 'image', title, dataUrl, notes: [clip(result, 1000)] } };
}
