// Prints what each entry of an npm package exports, as TypeScript sees it, in rows of JSON for entries.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const folder = process.argv[2];
const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const entries = Object.entries(manifest.exports)
  .map(([name, target]) => [manifest.name + name.slice(1), join(folder, target.default ?? target)])
  .filter(([, path]) => path.endsWith(".js"))
  .map(([name, path]) => [name, path.includes("generated") ? path.replace(/\.js$/, ".d.ts") : path]);
const options = { allowJs: true, strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
const program = ts.createProgram(entries.map(([, path]) => path), options);
const checker = program.getTypeChecker();

const print = (...row) => console.log(JSON.stringify(row));
const shown = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);

function printCall(owner, name, signature) {
  const parameters = signature.parameters.map((parameter) => {
    const isOptional = parameter.valueDeclaration && checker.isOptionalParameter(parameter.valueDeclaration);
    return [shown(checker.getTypeOfSymbol(parameter)), isOptional ? "..." : null];
  });
  print(owner, name, parameters, shown(signature.getReturnType()));
}

function printMember(owner, name, symbol) {
  const type = checker.getTypeOfSymbol(symbol);
  const declaration = symbol.valueDeclaration;
  const flags = declaration ? ts.getCombinedModifierFlags(declaration) : 0;
  if (flags & ts.ModifierFlags.Private || name.includes("#") || name === "prototype") return;
  if (declaration?.getSourceFile().fileName.includes("node_modules")) return;
  if (symbol.flags & ts.SymbolFlags.EnumMember) return print(owner, name, null, String(type.value));
  for (const signature of type.getCallSignatures()) printCall(owner, name, signature);
  if (type.getCallSignatures().length === 0) print(owner, name, null, shown(type));
}

for (const [entry, path] of entries) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(path));
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const owner = (path.includes("generated") ? "" : "three ") + exported.name;
    const type = checker.getTypeOfSymbol(symbol);
    print(owner, "from", null, entry);
    if (symbol.flags & ts.SymbolFlags.Function) printMember(owner, "call", symbol);
    for (const signature of type.getConstructSignatures()) {
      if (!(signature.declaration && ts.getCombinedModifierFlags(signature.declaration) & ts.ModifierFlags.Private))
        printCall(owner, "new", signature);
    }
    const statics = symbol.flags & ts.SymbolFlags.Function ? [] : type.getProperties();
    const own = symbol.flags & ts.SymbolFlags.Class ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    for (const member of [...statics, ...own]) printMember(owner, member.name, member);
  }
}
