import { createRoot } from 'react-dom/client';
import { createEditor, Node } from 'slate';
import { withHistory } from 'slate-history';
import { Editable, Slate, withReact } from 'slate-react';

const editor = withReact(withHistory(createEditor()));
window.model = () => editor.children.map((block) => Node.string(block)).join('\n');

createRoot(document.getElementById('root')).render(
  <Slate editor={editor} initialValue={[{ children: [{ text: 'Dear Ana, Regards' }] }]}>
    <Editable placeholder="Write a reply" />
  </Slate>,
);
