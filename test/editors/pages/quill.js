import Quill from 'quill';

const quill = new Quill('#root');
quill.setText('Dear Ana, Regards');
quill.history.clear();
window.model = () => quill.getText();
