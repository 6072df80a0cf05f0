import"./chunk-5KEWY6CA.js";
