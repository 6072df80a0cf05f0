import"./chunk-2352KVER.js";
