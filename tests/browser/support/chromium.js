export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  // With this flag Playwright would hide a page that writes its address too often.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};
