// Fluent UI reads this as it loads. With no address, it leaves its web fonts unfetched.
window.FabricConfig = { fontBaseUrl: '' };
