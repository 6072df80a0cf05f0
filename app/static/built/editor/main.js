import"./chunk-ASCJJV6H.js";
