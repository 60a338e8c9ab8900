// Pages import '@angular/compiler' first, since it must load before any Angular library.
import { Component, provideZonelessChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

/** Compiles a component in the browser and starts it as the page. */
export function start(type, metadata, providers = []) {
  document.getElementById('root').innerHTML = '<app-root></app-root>';
  return bootstrapApplication(Component({ selector: 'app-root', ...metadata })(type), {
    providers: [provideZonelessChangeDetection(), ...providers],
  });
}
