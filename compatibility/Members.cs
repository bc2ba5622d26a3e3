// Prints each member that other assemblies can see in those given, as a row of JSON for entries.py.
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

internal static class Members
{
    private const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static
        | BindingFlags.Public | BindingFlags.NonPublic;

    private static void Main(string[] paths)
    {
        foreach (Type type in paths.SelectMany(path => Assembly.LoadFrom(path).GetExportedTypes()))
        {
            Print(type, "base", null, type.BaseType == null ? "" : Name(type.BaseType));
            foreach (FieldInfo field in type.GetFields(Own).Where(field => field.IsPublic && !field.IsSpecialName))
            {
                string kind = (field.IsStatic ? "static " : "") + Name(field.FieldType);
                Print(type, field.Name, null, type.IsEnum ? Shown(field.GetRawConstantValue()) : kind);
                if (!field.IsInitOnly && !field.IsLiteral)
                    Print(type, field.Name, null, "settable");
            }
            foreach (MethodBase method in type.GetMembers(Own).OfType<MethodBase>())
            {
                if (!(method.IsPublic || (!type.IsSealed && (method.IsFamily || method.IsFamilyOrAssembly))))
                    continue;
                string result = method is MethodInfo info ? Name(info.ReturnType) : "";
                string kind = (method.IsStatic ? "static " : "") + result;

                // A field may become a property, so both are written alike.
                if (method.IsSpecialName && method.Name.StartsWith("get_"))
                    Print(type, method.Name.Substring(4), null, kind);
                else if (method.IsSpecialName && method.Name.StartsWith("set_"))
                    Print(type, method.Name.Substring(4), null, "settable");
                else
                    Print(type, method.IsConstructor ? "new" : method.Name, method.GetParameters(), kind);
            }
        }
    }

    private static void Print(Type owner, string name, ParameterInfo[] parameters, string kind)
    {
        string listed = parameters == null ? "null" : "[" + string.Join(",", parameters.Select(Json)) + "]";
        Console.WriteLine($"[{Json(Name(owner))},{Json(name)},{listed},{Json(kind)}]");
    }

    private static string Json(ParameterInfo it)
        => $"[{Json(Name(it.ParameterType) + " " + it.Name)},{(it.IsOptional ? Json(Shown(it.DefaultValue)) : "null")}]";

    private static string Json(string text) => "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";

    private static string Shown(object value)
        => value is string ? $"\"{value}\"" : Convert.ToString(value ?? "null", CultureInfo.InvariantCulture);

    private static string Name(Type type) => (type.IsNested ? Name(type.DeclaringType) + "." : "") + (type.IsGenericType
        ? type.Name.Split('`')[0] + "<" + string.Join(", ", type.GetGenericArguments().Select(Name)) + ">"
        : type.Name);
}
