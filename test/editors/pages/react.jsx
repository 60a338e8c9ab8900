import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Reply() {
  const [text, setText] = useState('Dear Ana, Regards');
  window.model = () => text;
  return <textarea aria-label="Reply" rows={8} value={text} onChange={(event) => setText(event.target.value)} />;
}

createRoot(document.getElementById('root')).render(<Reply />);
