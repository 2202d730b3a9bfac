// Has the site's own pages kept for offline play. An embedded game never imports this.

const WORKER = new URL('../service-worker.js', import.meta.url);

/**
 * Has the service worker keep the site's present release.
 * @param {'game' | 'editor'} page the one that is asking
 */
export async function keepForOffline(page) {
  try {
    const { serviceWorker } = navigator;
    const { headers } = await fetch(WORKER, { method: 'HEAD', cache: 'no-store' });
    // Trunk.toml has `trunk serve` say so. What it serves changes at every save.
    if (headers.has('footlight-development')) {
      const registration = await serviceWorker.getRegistration(WORKER);
      if (registration?.active?.scriptURL === WORKER.href) await registration.unregister();
    } else {
      await serviceWorker.register(WORKER);
      (await serviceWorker.ready).active?.postMessage(page);
    }
  } catch (error) {
    // It takes a network, HTTPS and storage. The game plays on without them.
    console.info('Footlight could not be updated for offline play:', error);
  }
}
