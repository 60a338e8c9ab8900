// Plugins look for jQuery on the window, so this is imported before them.
import jQuery from 'jquery';

window.jQuery = jQuery;
