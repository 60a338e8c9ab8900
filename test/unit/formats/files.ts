// The smallest Word and PDF files that show one thing.
import { strToU8, zipSync } from 'fflate';

const part = (root, xml) =>
  strToU8(`<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${root}>`);

/** `parts` are the insides of the parts beside the body, such as `numbering`. */
export const docx = (body: string, parts: Record<string, string> = {}) =>
  zipSync({
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`word/${name}.xml`, part(name, xml)])),
  });

export const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

export const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;

/** Text at a distance from the page's left and top. */
export const put = (x: number, y: number, text: string, size = 10) =>
  `BT /F ${size} Tf ${x} ${800 - y} Td (${text.replace(/[()]/g, '\\$&')}) Tj ET\n`;

/** Each page is what it draws. `annotations` go on the first. */
export function pdf(pages: string[], annotations: string[] = []) {
  const reference = (number) => `${number} 0 R`;
  const notes = annotations.map((_, index) => reference(3 + pages.length * 2 + index)).join(' ');
  const layer = reference(3 + pages.length * 2 + annotations.length);
  const objects = [
    `<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[${notes}]>>/OCProperties<</OCGs[${layer}]/D<</OFF[${layer}]>>>>>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => reference(3 + index * 2)).join(' ')}]
      /MediaBox[0 0 600 800]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>
      /ExtGState<</Sheer<</ca 0.5>>/Marker<</BM/Multiply>>>>/Properties<</Off ${layer}>>>>>>`,
    ...pages.flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/Contents ${reference(4 + index * 2)}/Annots[${index === 0 ? notes : ''}]>>`,
      `<</Length ${content.length}>> stream\n${content}\nendstream`,
    ]),
    ...annotations.map((annotation) => `<</Type/Annot${annotation}>>`),
    '<</Type/OCG/Name(Draft)>>',
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj ${object} endobj`);
  return `%PDF-1.4\n${body.join('\n')}\ntrailer <</Root 1 0 R>>`;
}
