import { baseKeymap } from 'prosemirror-commands';
import { history, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';

const doc = schema.node('doc', null, schema.node('paragraph', null, schema.text('Dear Ana, Regards')));
const plugins = [history(), keymap({ 'Mod-z': undo }), keymap(baseKeymap)];
const view = new EditorView(document.getElementById('root'), { state: EditorState.create({ doc, plugins }) });
window.model = () => view.state.doc.textBetween(0, view.state.doc.content.size, '\n', '\n');
