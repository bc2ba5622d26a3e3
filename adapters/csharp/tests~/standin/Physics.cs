using System;

namespace UnityEngine
{
    // Checked: Runtime/Export/Scripting/LayerMask.bindings.cs
    public struct LayerMask
    {
        private int _mask;

        public static implicit operator int(LayerMask mask) => mask._mask;

        public static implicit operator LayerMask(int intVal) => new LayerMask { _mask = intVal };
    }

    // Checked: Modules/Physics/ScriptBindings/Dynamics.bindings.cs
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    // Checked: Modules/Physics/ScriptBindings/Dynamics.bindings.cs
    public struct RaycastHit
    {
        public Vector3 point { get; set; }
    }

    // Checked: Modules/Physics/ScriptBindings/Dynamics.bindings.cs
    public static class Physics
    {
        /// <summary>The one collider is a plane on layer 0 that rises along X, and lines go straight down.</summary>
        public static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            float height = 0.2f * Math.Max(0f, start.x);
            hitInfo = new RaycastHit { point = new Vector3(start.x, height, start.z) };
            return (layerMask & 1) != 0 && start.y > height && end.y < height;
        }
    }
}
