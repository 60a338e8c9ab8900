import { ClassicEditor } from '@ckeditor/ckeditor5-editor-classic';
import { Essentials } from '@ckeditor/ckeditor5-essentials';
import { List } from '@ckeditor/ckeditor5-list';
import { Paragraph } from '@ckeditor/ckeditor5-paragraph';

ClassicEditor.create({
  attachTo: document.getElementById('root'),
  root: { initialData: '<p>Dear Ana, Regards</p>' },
  licenseKey: 'GPL',
  plugins: [Essentials, Paragraph, List],
}).then((editor) => {
  const lineOf = (block) => [...block.getChildren()].map((node) => node.data ?? '\n').join('');
  window.model = () => [...editor.model.document.getRoot().getChildren()].map(lineOf).join('\n');
});
