// Follows the solution in one file. Reads n, start, end, the two lengths, the roads and the traps.
{
  const [n, start, end, count, , ...rest] = fewestFs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  const roads = Array.from({ length: count }, (_, i) => rest.slice(3 * i, 3 * i + 3));
  const given = [n, start, end, roads, rest.slice(3 * count)];
  const answer = typeof solution === "function" ? solution(...given) : new Solution().solution(...given);
  console.log("\nfewest-answer: " + answer);
}
