// Loads a solution's assembly anew for each request, so that its static fields start afresh. The
// protocol is in os/server.h. Assemblies are never unloaded, so it exits after a while.
using System;
using System.IO;
using System.Reflection;
using System.Text;

static class Server {
  const int MostRuns = 2000;

  static int Run(byte[] image, string[] words) {
    Console.SetIn(new StreamReader(Console.OpenStandardInput()));
    Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
    MethodInfo main = Assembly.Load(image).EntryPoint;
    try {
      object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { words };
      return main.Invoke(null, arguments) as int? ?? 0;
    } catch (TargetInvocationException error) {
      Console.Error.WriteLine(error.InnerException);
      return 1;
    }
  }

  static void Reply(Stream replies, int code) {
    byte[] line = Encoding.ASCII.GetBytes(((code & 0xFF) << 8) + " 0\n");
    replies.Write(line, 0, line.Length);
    replies.Flush();
  }

  static int Main(string[] arguments) {
    byte[] image = File.ReadAllBytes(arguments[0]);
    var words = new string[arguments.Length - 1];
    Array.Copy(arguments, 1, words, 0, words.Length);
    var requests = new FileStream("/dev/fd/3", FileMode.Open, FileAccess.Read, FileShare.ReadWrite, 1);
    var replies = new FileStream("/dev/fd/4", FileMode.Open, FileAccess.Write, FileShare.ReadWrite, 1);
    Reply(replies, 0);
    for (int runs = 1; requests.ReadByte() >= 0; ++runs) {
      int code = Run(image, words);
      if (runs == MostRuns) return code;
      Reply(replies, code);
    }
    return 0;
  }
}
