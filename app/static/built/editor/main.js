import"./chunk-6BON6LWA.js";
