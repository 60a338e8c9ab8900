import { ContentState, Editor, EditorState } from 'draft-js';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Reply() {
  const [state, setState] = useState(() =>
    EditorState.createWithContent(ContentState.createFromText('Dear Ana, Regards')),
  );
  window.model = () => state.getCurrentContent().getPlainText();
  return <Editor editorState={state} onChange={setState} />;
}

createRoot(document.getElementById('root')).render(<Reply />);
