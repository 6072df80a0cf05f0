import"./chunk-XQFEEZ3X.js";
