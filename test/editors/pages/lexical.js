import { createEmptyHistoryState, registerHistory } from '@lexical/history';
import { registerRichText } from '@lexical/rich-text';
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from 'lexical';

const root = document.getElementById('root');
root.contentEditable = 'true';
const editor = createEditor({ namespace: 'reply', onError: reportError });
editor.setRootElement(root);
registerRichText(editor);
registerHistory(editor, createEmptyHistoryState(), 300);
editor.update(() => $getRoot().append($createParagraphNode().append($createTextNode('Dear Ana, Regards'))));
window.model = () => editor.read(() => $getRoot().getTextContent());
