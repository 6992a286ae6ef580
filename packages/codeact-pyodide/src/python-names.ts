const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** What no parameter can be called. */
export const KEYWORDS = words(`False None True and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with yield __debug__`);

/** What no function may be called, since ordinary code needs the name. */
export const TAKEN = new Set([
  ...KEYWORDS,
  ...words(`store load forget asyncio ToolError main Exception __import__ __build_class__ abs all any bool bytes callable
  chr dict dir divmod enumerate filter float format frozenset getattr hasattr hash id int isinstance iter len list map
  max min next object ord pow print property range repr reversed round set setattr slice sorted str sum super tuple
  type vars zip`),
]);

function toIdentifier(name: string, reserved: ReadonlySet<string>): string {
  const spelled = name.normalize("NFKC").replace(/\P{XID_Continue}/gu, "_");
  const started = /^[\p{XID_Start}_]/u.test(spelled) ? spelled : `_${spelled}`;
  return reserved.has(started) ? `${started}_` : started;
}

/** Gives each name a Python identifier of its own. A name that is one already keeps it. */
export function identifiers(names: readonly string[], reserved: ReadonlySet<string>): Map<string, string> {
  const used = new Set(names.filter((name) => toIdentifier(name, reserved) === name));
  const entries = names.map((name) => {
    const base = toIdentifier(name, reserved);
    let identifier = base;
    for (let count = 2; base !== name && used.has(identifier); count++) identifier = `${base}_${count}`;
    used.add(identifier);
    return [name, identifier] as const;
  });
  return new Map(entries);
}
